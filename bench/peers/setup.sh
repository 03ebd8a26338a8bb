#!/usr/bin/env bash
# Installs the peers into .venv, beside this script. Needs Python 3.11 or later.
# KeyBERT fetches its model from Hugging Face when it first runs.
set -euo pipefail
cd "$(dirname "$0")"
python3 -m venv .venv
.venv/bin/pip install --requirement requirements.txt
