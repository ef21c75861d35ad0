# A private header of another folder is included by its path from the root.
include_directories(${PROJECT_SOURCE_DIR})

add_subdirectory(games)
add_subdirectory(theory)
add_subdirectory(render)
add_subdirectory(cli)
if(NIMCERT_PYTHON)
  add_subdirectory(python)
endif()
