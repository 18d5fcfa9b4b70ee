# What the formats share: names for the fields that read-help.awk writes.
{
  kind = $1; command = $2; names = $3; form = $4; text = $5
  name_count = split(names, name, ",")
  takes_folder = form == "DIR"
  takes_file = form ~ /^(FILE|PACK|OUT)/

  # The words of a form such as classic|smooth or auto|0.25..1, without its placeholders and ranges.
  choices = ""
  count = split(form, part, "|")
  for (i = 1; i <= count; ++i)
    if (part[i] ~ /^[a-z0-9]+$/) choices = choices (choices == "" ? "" : " ") part[i]
}

# In single quotes, for a shell.
function quoted(words) {
  gsub(/'/, "'\"'\"'", words)
  return "'" words "'"
}
