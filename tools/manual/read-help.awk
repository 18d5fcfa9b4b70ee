# From one --help to lines of: kind, command, names, form, text. The kinds are about, usage, command, argument, option
# and footer. Newer versions of CLI11 space the names differently and wrap the text, which is undone here.
function trimmed(text) {
  gsub(/^ +| +$/, "", text)
  return text
}

function end_entry() {
  if (kind != "") print kind, command, names, form, trimmed(text)
  kind = ""
}

BEGIN { OFS = "\t"; kTextColumn = 31 }
{ sub(/ +$/, "") }

!usage_seen && /^(Usage: )?([^ ]*\/)?softvox .*\[OPTIONS\]/ {
  sub(/^(Usage: )?([^ ]*\/)?/, "")
  print "about", command, "", "", trimmed(about)
  print "usage", command, "", "", $0
  usage_seen = 1
  next
}
!usage_seen { about = about " " $0; next }

# After a blank line comes a section's heading, or else the footer.
!in_footer && $0 == "" { end_entry(); section = ""; next }
!in_footer && section == "" && /^[A-Z].*:$/ && !/^Example/ { section = tolower($0); next }
section == "" { in_footer = 1; print "footer", command, "", "", $0; next }

match($0, /[^ ]/) >= kTextColumn { text = text " " trimmed($0); next }
{
  end_entry()
  kind = section == "subcommands:" ? "command" : section == "positionals:" ? "argument" : "option"
  # Names that reach the text's column have the line to themselves.
  has_text = substr($0, kTextColumn - 1, 2) ~ /^ [^ ]/
  text = has_text ? substr($0, kTextColumn) : ""
  head = has_text ? substr($0, 1, kTextColumn - 1) : $0
  sub(/, +-/, ",-", head)
  split(head, words, " ")
  names = words[1]
  form = words[2]
}
END { end_entry() }
