# What `cmake --install` copies, and how CPack packs it.
include(GNUInstallDirs)

install(TARGETS volley COMPONENT program)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

# The engine as a library. The packages leave it out.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/volley)
set_target_properties(volley-engine PROPERTIES EXPORT_NAME engine)
install(TARGETS volley-engine ${engine_layers} EXPORT volley-targets COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/volley TYPE INCLUDE COMPONENT library)
install(EXPORT volley-targets NAMESPACE volley:: DESTINATION ${package_folder} COMPONENT library)
install(FILES scripts/volley-config.cmake scripts/libraries.cmake DESTINATION ${package_folder} COMPONENT library)

install(FILES README.md LICENSE TYPE DOC)
install(FILES CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC)

# Installs what the program itself prints, so that it cannot fall behind the verbs.
function(install_printed name folder command)
  set(file ${PROJECT_BINARY_DIR}/printed/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/printed)
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:volley>\" ${command} OUTPUT_FILE \"${file}\"
                                COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${folder})
endfunction()

install_printed(volley.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
install_printed(volley ${CMAKE_INSTALL_DATADIR}/bash-completion/completions "completion bash")
install_printed(_volley ${CMAKE_INSTALL_DATADIR}/zsh/site-functions "completion zsh")
install_printed(volley.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d "completion fish")

# The notices of the libraries that are built into the program, as Debian keeps them.
set(notices ${CMAKE_INSTALL_DOCDIR}/notices)
foreach(package libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libpcg-cpp-dev libgmp-dev libsqlitecpp-dev
                libsqlite3-dev libedit-dev libutf8proc-dev zlib1g-dev libcsv-dev libcmark-gfm-dev
                libcmark-gfm-extensions-dev libtinfo6 libbsd-dev libmd-dev libc6-dev libstdc++6)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  if(EXISTS ${notice})
    install(FILES ${notice} DESTINATION ${notices} RENAME ${package})
  else()
    list(APPEND missing_notices ${package})
  endif()
endforeach()
foreach(licence Apache-2.0 GPL-3 LGPL-2.1 LGPL-3)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${notices} OPTIONAL)
endforeach()
if(missing_notices)
  install(CODE "message(WARNING \"Add the notices of these libraries before passing volley on: ${missing_notices}\")")
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};volley;program;/")
set(CPACK_PACKAGE_FILE_NAME volley-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The volley authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Resolves fire, melee and morale for six rule sets, with your dice or its own,\nshows its working, gives exact odds and keeps the game in a file.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
if(NOT VOLLEY_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
