# Run by CPack: moves the staged files of a .deb to where Debian looks for them.
if(CPACK_GENERATOR STREQUAL DEB)
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  file(COPY_FILE ${share}/doc/volley/LICENSE ${share}/doc/volley/copyright)
  execute_process(COMMAND gzip -9n ${share}/man/man1/volley.1 COMMAND_ERROR_IS_FATAL ANY)
endif()
