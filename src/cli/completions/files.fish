complete --command mirrorbeam --force-files --condition 'commandline --current-token | string match -qr "[^\w./=-]"'
complete --command mirrorbeam --force-files --condition 'contains -- -- (commandline -opc)'
