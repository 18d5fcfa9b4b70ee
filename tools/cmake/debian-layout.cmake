# CPack runs this on the staged files, to follow Debian where it differs from a plain prefix.
set(share ${CPACK_TEMPORARY_DIRECTORY}/program/usr/share)
if(EXISTS ${share}/man)
  execute_process(COMMAND gzip -9n ${share}/man/man1/softvox.1 COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
