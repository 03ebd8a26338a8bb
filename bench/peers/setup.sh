#!/usr/bin/env bash
# Installs the peers into .venv and node_modules, beside this script, and fetches KeyBERT's model
# from Hugging Face. Needs Python 3.11 or later.
set -euo pipefail
cd "$(dirname "$0")"
[ -d .venv ] || python3 -m venv .venv
.venv/bin/pip install --requirement requirements.txt --requirement requirements-export.txt
[ -f .venv/models/minilm/onnx/model_quantized.onnx ] || .venv/bin/python export_model.py .venv/models/minilm
# The install scripts only fetch binaries for Node, and these packages run in a browser.
npm ci --ignore-scripts
