# The usual folders under a prefix, as a tarball and a .deb.
include(GNUInstallDirs)

install(TARGETS volley)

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

install_notices(${CMAKE_INSTALL_DOCDIR}/notices "" libedit-dev libtinfo6 libbsd-dev libmd-dev libc6-dev)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME volley-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/debian-control.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian-files.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
if(NOT VOLLEY_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
