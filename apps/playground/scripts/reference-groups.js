// The reference's headings: what a reader wants to do, and the exports for it. A package that is not here is small
// enough to be listed by kind. In one that is, the build fails on an export that has no place.
export const GROUPS = {
  "@puzzle-kit/core": {
    "Define a model": "defineModel range Model ModelDefinition Domains Choice Key Symmetry Wording",
    "State rules": "allDifferent claims sum howMany when table pairwise sequence named Constraint Condition Total",
    "State rules on graphs": "connected loop acyclic regions circuit Graph",
    "Find solutions":
      "findSolution solutions checkUniqueness optimize Solution Givens SearchOptions SolutionsOptions Progress",
    "Count and sample": "count countClasses sample CountingOptions",
    "Check answers": "isSolution violations judge PartialAssignment Judgement",
    "Inspect symmetry": "findSymmetries verifySymmetries",
    "Hint and explain": "hints grade findContradiction trace Hint Difficulty TraceOptions TraceStep",
    "Generate puzzles": "generate thinClues GenerateContext GenerateProgress",
    "Write a plugin": "definePuzzle parseInstances Puzzle Instance OptionSpec OptionSpecs OptionValues",
    "Show a board": "View Drawing Cell EdgeMark Line",
    "Cut a count into units": "searchCounter fingerprint Counter Counts GpuKernel GpuReport",
    "Handle errors and limits": "PuzzleKitError SearchStoppedError ErrorCode LIMITS",
  },
  "@puzzle-kit/named": {
    "Define a model": "namedModel interchangeable NamedModel NamedDefinition NamedGivens",
    "Declare variables": "list grid Variable List ListItem Grid GridItem Declared",
    "State rules":
      "allDifferent claims sum howMany when table pairwise check sequence named NamedChoice NamedCondition",
    "State rules on graphs": "connected loop acyclic regions circuit NamedGraph",
  },
  "@puzzle-kit/grid": {
    "Read puzzles": "readGrids readSize readLink splitFields decodeText Grid GridFormat GridLine PuzzleLink",
    "Declare symmetries": "gridSymmetries CellMap",
    "Draw boards": "drawSvg drawText",
  },
  "@puzzle-kit/parallel": {
    "Count on threads or a GPU": "countInParallel countEach CountOptions MethodOptions CountProgress CountResult",
    "Estimate the time": "estimateCount Estimate",
    "Run units elsewhere": "startThreads Runner Ledger CountIdentity ThreadPool",
  },
  "@puzzle-kit/testing": {
    "Test a plugin or a solver": "assertPuzzle assertSolver bruteForce SolverOptions",
    "Draw random cases": "solutionArbitrary nearMissArbitrary givensArbitrary modelArbitrary symmetricModelArbitrary",
  },
  "@puzzle-kit/web": {
    "Run a puzzle in a worker":
      "servePuzzle connectPuzzle PuzzleWorker WorkerSearchOptions ConstraintInfo ConnectOptions CallOptions WorkerLike",
    "Run your own functions in a worker": "serveMethods connectMethods Methods MethodWorker",
  },
};
