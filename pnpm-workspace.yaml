packages:
  - packages/*
  - apps/*
  - docs
allowBuilds:
  deno: false
  esbuild: false
  msgpackr-extract: false
