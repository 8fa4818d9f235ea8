# Run by CPack: the control fields of the .deb.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

# Whoever packs it answers for it, by Debian's usual variables. The address that stands in is one that cannot exist.
set(name "The volley authors")
set(address volley@packages.invalid)
if(NOT "$ENV{DEBFULLNAME}" STREQUAL "")
  set(name $ENV{DEBFULLNAME})
endif()
if(NOT "$ENV{DEBEMAIL}" STREQUAL "")
  set(address $ENV{DEBEMAIL})
endif()
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${name} <${address}>")

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee for horse-and-musket wargames")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Resolves fire, melee and morale for six rule sets or a game of your own,\nwith your dice or its own. It shows its working, gives exact odds and keeps\nthe game in a file.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_PRIORITY optional)

# Policy wants the sources named whose licences ask that they stay available. CPack has no variable for that field, so
# it follows another.
if(NOT CPACK_DEBIAN_PACKAGE_SHLIBDEPS)
  execute_process(COMMAND dpkg-query --show [[--showformat=${source:Package} (= ${source:Version});]] libc6-dev libcsv-dev libgmp-dev
                  OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
  list(REMOVE_ITEM sources "")
  list(REMOVE_DUPLICATES sources)
  list(JOIN sources ", " sources)
  string(APPEND CPACK_DEBIAN_PACKAGE_PRIORITY "\nBuilt-Using: ${sources}")
endif()
