
# As defined above, these take a map for a command, and fail on an option that has no value yet.
function __fish_mirrorbeam_needs_command
    not __fish_seen_subcommand_from @COMMANDS@
end
function __fish_mirrorbeam_using_subcommand
    __fish_seen_subcommand_from $argv
end

complete -c mirrorbeam -n __fish_mirrorbeam_needs_command -F -a "@MAPS@"
complete -c mirrorbeam -n "__fish_seen_subcommand_from solve trace export" -a "@MAPS@"
complete -c mirrorbeam -n "__fish_seen_subcommand_from learn" -a "@LESSONS@"
complete -c mirrorbeam -n "__fish_seen_subcommand_from generate" -f -a "@KINDS@"
complete -c mirrorbeam -n "__fish_seen_subcommand_from completions" -f -a "@SHELLS@"
