#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Zip it with run_autograder and a Linux build of mazed.
set -euo pipefail
source_folder=${AUTOGRADER:-/autograder}/source

# A zip does not always keep the right to run a file.
chmod +x "$source_folder/mazed"
"$source_folder/mazed" --version

if ! command -v javac > /dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends default-jdk-headless
fi
