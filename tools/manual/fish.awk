BEGIN { print "# Completion of softvox for fish." }
kind == "command" { print "complete -c softvox -n __fish_use_subcommand -a " names " -d " quoted(text) }
kind == "option" {
  line = "complete -c softvox -n " quoted(command == "" ? "__fish_use_subcommand" : "__fish_seen_subcommand_from " command)
  for (i = 1; i <= name_count; ++i) line = line (name[i] ~ /^--/ ? " -l " substr(name[i], 3) : " -s " substr(name[i], 2))
  if (takes_file) line = line " -r"
  else if (form != "") line = line " -x -a " quoted(takes_folder ? "(__fish_complete_directories)" : choices)
  print line " -d " quoted(text)
}
