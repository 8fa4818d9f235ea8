# Run by CPack: moves the staged files of a .deb to where Debian looks for them.
if(CPACK_GENERATOR STREQUAL DEB)
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  file(COPY_FILE ${share}/doc/volley/LICENSE ${share}/doc/volley/copyright)
  string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE ${share}/doc/volley/changelog
       "volley (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n  * CHANGELOG.md has what to know when upgrading.\n\n"
       " -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}\n")
  execute_process(COMMAND gzip -9n ${share}/man/man1/volley.1 ${share}/doc/volley/changelog COMMAND_ERROR_IS_FATAL ANY)
endif()
