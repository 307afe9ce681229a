packages:
  - packages/*
  - apps/*
  - docs
allowBuilds:
  deno: false
  esbuild: false
  msgpackr-extract: false
# Lets a script or a plugin anywhere in the checkout import the packages by name.
publicHoistPattern:
  - "@puzzle-kit/*"
