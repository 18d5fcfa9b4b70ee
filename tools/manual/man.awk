function roff(words) {
  gsub(/\\/, "\\e", words)
  gsub(/-/, "\\-", words)
  gsub(/'/, "\\(aq", words)
  gsub(/~/, "\\(ti", words)
  return "\\&" words
}

function end_example() {
  if (in_example) print ".EE\n.RE"
  in_example = 0
}

kind != "footer" || text !~ /^ / { end_example() }

kind == "about" && command == "" {
  print ".TH SOFTVOX 1 \"\" \"" version "\"\n.nr HY 0\n.nh\n.ad l"
  print ".SH NAME\nsoftvox \\- " tolower(substr(text, 1, 1)) substr(text, 2, length(text) - 2)
  print ".SH SYNOPSIS\n.B softvox\n[\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]\n.SH DESCRIPTION"
}
kind == "about" && command != "" { print ".SH " toupper(command) "\n" roff(text) "." }
kind == "usage" && command != "" { print ".PP\n.B " roff(text) }
kind == "command" || kind == "argument" { print ".TP\n.B " names "\n" roff(text) }
kind == "option" && (command == "" || names !~ /--help/) {
  sub(/,/, ", ", names)
  print ".TP\n\\fB" roff(names) "\\fR" (form == "" ? "" : " \\fI" roff(form) "\\fR") "\n" roff(text)
}
kind == "footer" {
  if (previous != "footer" || text == "") print ".PP"
  if (text ~ /^ / && !in_example++) print ".RS 2\n.EX"
  sub(/^ +/, "", text)
  if (text != "") print roff(text)
}
{ previous = kind }

END {
  end_example()
  print ".SH EXIT STATUS"
  print ".TP\n.B 0\nDone, or equal."
  print ".TP\n.B 1\nImages differ, or a check or a comparison of benchmarks failed."
  print ".TP\n.B 2\nBad usage or input. One line on stderr names the file and the cause."
  print ".SH SEE ALSO\nThe pages in\n.IR share/doc/softvox ,\nunder the prefix where softvox is installed."
}
