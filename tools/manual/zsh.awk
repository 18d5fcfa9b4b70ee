kind == "command" { commands = commands " " quoted(names ":" text); order[++command_count] = names }
kind == "argument" { specs[command] = specs[command] " \\\n    " quoted("::" names ":_files") }
kind == "option" && command != "" {
  gsub(/[][]/, "\\\\&", text)
  action = takes_file ? "_files" : takes_folder ? "_files -/" : choices == "" ? " " : "(" choices ")"
  for (i = 1; i <= name_count; ++i)
    specs[command] = specs[command] " \\\n    " quoted(name[i] "[" text "]" (form == "" ? "" : ":" form ":" action))
}

END {
  print "#compdef softvox"
  print "local command=play"
  print "local -a commands=(" commands " )"
  print "if (( CURRENT == 2 )); then"
  print "  _describe command commands"
  print "elif (( ${commands[(I)${(b)words[2]}:*]} )); then"
  print "  command=$words[2]\n  shift words\n  (( CURRENT-- ))"
  print "fi"
  print "case $command in"
  for (i = 1; i <= command_count; ++i) print "  " order[i] ") _arguments" specs[order[i]] " ;;"
  print "esac"
}
