#!/usr/bin/env bash
# usage: render.sh PAGE.html OUTPUT.pdf
set -euo pipefail
folder=$(mktemp -d)
soffice --headless --infilter='HTML (StarWriter)' --convert-to pdf --outdir "$folder" "$1" >/dev/null 2>&1
cp "$folder"/*.pdf "$2"
pdftoppm -png -r 60 -singlefile "$2" "$folder/page"
echo "$folder/page.png"
