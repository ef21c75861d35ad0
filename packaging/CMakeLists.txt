# `cpack` in the build folder makes a .deb and a tarball of whatever is built.
set(manual ${CMAKE_CURRENT_BINARY_DIR}/nimcert.1)
set(programs nimcert nimcert-check nimcert-check-coq nimcert-draw $<TARGET_NAME_IF_EXISTS:nimcert-props>)
if(NIMCERT_PROOFS)
  list(APPEND programs nimcert-proofs ${PROJECT_BINARY_DIR}/bin/nimcert-check-verified)
endif()
add_custom_command(OUTPUT ${manual}
  COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh ${PROJECT_BINARY_DIR}/bin ${PROJECT_VERSION} ${manual}
  DEPENDS manual.sh ${programs})
add_custom_target(nimcert-manual ALL DEPENDS ${manual})

install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES nimcert.bash RENAME nimcert DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ../README.md TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
set(CPACK_PACKAGE_CONTACT "The nimcert project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "coq, libcoq-stdlib")
include(CPack)
