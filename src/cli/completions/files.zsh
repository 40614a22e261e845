_mirrorbeam() {
    [[ $PREFIX == '~'* ]] || _clap_dynamic_completer_mirrorbeam
    (( compstate[nmatches] )) || _files
}
if [[ $funcstack[1] == _mirrorbeam ]]; then _mirrorbeam; fi
compdef _mirrorbeam mirrorbeam
