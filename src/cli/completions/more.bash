
# Bundled maps and lessons, beside files.
_mirrorbeam_with_names() {
    _mirrorbeam "$@"
    local names="@MAPS@" file
    case " ${COMP_WORDS[*]:1:COMP_CWORD-1} " in
        *" learn "*) names="@LESSONS@" ;;
        *" check "* | *" generate "* | *" completions "*) return ;;
    esac
    [[ -z $2 || $2 == -* || $3 =~ ^(@TAKE_VALUES@)$ ]] && return
    COMPREPLY+=($(compgen -W "$names" -- "$2"))
    while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$2")
    compopt -o filenames 2>/dev/null
}
complete -F _mirrorbeam_with_names -o bashdefault -o default mirrorbeam
