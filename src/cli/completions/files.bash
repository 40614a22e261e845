if type compopt &>/dev/null; then compopt -o filenames -o default mirrorbeam; fi
