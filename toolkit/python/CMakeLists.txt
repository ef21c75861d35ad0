# The package lands, ready to import, in python/ of the build folder.
find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)
set(package ${PROJECT_BINARY_DIR}/python/nimcert)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
pybind11_add_module(_native NO_EXTRAS ${sources})
target_link_libraries(_native PRIVATE nimcert::draw)
nimcert_quick_to_build(_native -O1)
set_target_properties(_native PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})

# The programs that it brings: the checkers, nimcert to convert a game for them, and the provers.
set(targets nimcert nimcert-check nimcert-check-coq)
if(NIMCERT_PROPS)
  list(APPEND targets nimcert-props)
endif()
list(TRANSFORM targets REPLACE .+ "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE programs)
if(NIMCERT_PROOFS)
  list(APPEND targets nimcert-proofs)
  list(APPEND programs ${PROJECT_BINARY_DIR}/bin/nimcert-check-verified)
endif()

file(GLOB modules CONFIGURE_DEPENDS nimcert/*.py nimcert/*.pyi nimcert/py.typed)
add_custom_target(nimcert-python ALL
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${modules} ${programs} ${package})
add_dependencies(nimcert-python _native ${targets})
