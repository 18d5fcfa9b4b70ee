kind == "command" { commands = commands " " names; order[++command_count] = names }
kind == "option" {
  for (i = 1; i <= name_count; ++i) {
    options[command] = options[command] " " name[i]
    source = takes_file ? "-f" : takes_folder ? "-d" : "-W " quoted(choices)
    if (form != "") values = values "    " quoted(command " " name[i]) ") source=(" source ") ;;\n"
  }
}

END {
  print "# Completion of softvox for bash."
  print "_softvox() {"
  print "  local word=$2 previous=$3 command=${COMP_WORDS[1]} options source=(-f)"
  print "  case $command in"
  for (i = 1; i <= command_count; ++i) print "    " order[i] ") options=" quoted(options[order[i]]) " ;;"
  print "    *) command=play options=" quoted(options[""] options["play"]) " ;;"
  print "  esac"
  print "  [ \"$previous\" != = ] || previous=${COMP_WORDS[COMP_CWORD - 2]}"
  print "  [ \"$word\" != = ] || word="
  print "  [ \"$COMP_CWORD\" != 1 ] || source+=(-W " quoted(commands) ")"
  print "  [[ $word != -* ]] || source=(-W \"$options\")"
  print "  case \"$command $previous\" in\n" values "  esac"
  print "  mapfile -t COMPREPLY < <(compgen \"${source[@]}\" -- \"$word\")"
  print "}"
  print "complete -o filenames -F _softvox softvox"
}
