def tour(run, moves):
    """A closed tour, where moves[a] lists the nodes that may follow a. The answer is each node's successor."""
    arcs = [(a, b, run.bit()) for a, targets in enumerate(moves) for b in targets]
    run.model.AddCircuit(arcs)
    value = run.solve()
    return ",".join(str(b) for _, b, taken in arcs if value(taken)) if value else "none"
