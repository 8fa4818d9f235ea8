# Installs the notices of the libraries that are built into the program, as Debian keeps them.
# usage: install_notices(FOLDER ENDING [PACKAGE...]), with the packages that only this system has
function(install_notices folder ending)
  foreach(package libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libpcg-cpp-dev libgmp-dev libsqlitecpp-dev
                  libsqlite3-dev libutf8proc-dev zlib1g-dev libcsv-dev libcmark-gfm-dev libcmark-gfm-extensions-dev
                  libstdc++6 ${ARGN})
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    if(EXISTS ${notice})
      install(FILES ${notice} DESTINATION ${folder} RENAME ${package}${ending})
    else()
      list(APPEND missing ${package})
    endif()
  endforeach()
  foreach(licence Apache-2.0 GPL-3 LGPL-2.1 LGPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION ${folder} RENAME ${licence}${ending} OPTIONAL)
  endforeach()
  if(missing)
    install(CODE "message(WARNING \"Add the notices of these libraries before passing volley on: ${missing}\")")
  endif()
endfunction()
