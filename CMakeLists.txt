cmake_minimum_required(VERSION 3.21)
project(nimcert VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Solves impartial games, cycles included, with checkable certificates")

# With all of these off, only nimcert::kernel, nimcert::certs and nimcert::checker are built. They
# need nothing but a C++20 compiler, and are what add_subdirectory() gives by default.
option(NIMCERT_TOOLKIT "Build the toolkit's libraries and nimcert" ${PROJECT_IS_TOP_LEVEL})
option(NIMCERT_PROPS "Build nimcert-props (needs the toolkit, RapidCheck and Z3)" OFF)
option(NIMCERT_PYTHON "Build the Python package (needs the toolkit and pybind11)" OFF)
option(NIMCERT_MPI "Let sweeps and campaigns run under mpirun (needs Open MPI)" OFF)
option(NIMCERT_PROOFS "Compile the Coq proofs and build nimcert-check-verified" OFF)
option(NIMCERT_TESTS "Build the tests of whatever else is built" OFF)
option(NIMCERT_WERROR "Treat warnings as errors" OFF)
option(NIMCERT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion
                      $<$<BOOL:${NIMCERT_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # g++ 12 raises it falsely inside std::string
endif()
if(NIMCERT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(NIMCERT_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
add_compile_definitions(NIMCERT_VERSION="${PROJECT_VERSION}")

# An installed library nimcert::NAME, whose public headers are the folder's include/.
function(nimcert_library name)
  add_library(nimcert_${name} STATIC ${ARGN})
  add_library(nimcert::${name} ALIAS nimcert_${name})
  set_target_properties(nimcert_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_features(nimcert_${name} PUBLIC cxx_std_20)
  target_compile_options(nimcert_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(nimcert_${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  install(TARGETS nimcert_${name} EXPORT ${export_set})
  install(DIRECTORY include/ TYPE INCLUDE)
endfunction()

function(nimcert_program name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  install(TARGETS ${name})
endfunction()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nimcert)
set(export_set nimcert)
add_subdirectory(kernel)
add_subdirectory(certs)
add_subdirectory(checker)
if(NIMCERT_TOOLKIT)
  add_subdirectory(toolkit)
endif()
if(NIMCERT_PROPS)
  add_subdirectory(props)
endif()
if(NIMCERT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(NIMCERT_PROOFS)
  add_subdirectory(checker/proof)
endif()

if(NIMCERT_TOOLKIT AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()

install(EXPORT nimcert NAMESPACE nimcert:: FILE nimcert-targets.cmake DESTINATION ${package_dir})
configure_package_config_file(nimcert-config.cmake.in nimcert-config.cmake
                              INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(nimcert-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/nimcert-config.cmake
              ${PROJECT_BINARY_DIR}/nimcert-config-version.cmake DESTINATION ${package_dir})
install(DIRECTORY certs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN include EXCLUDE PATTERN src EXCLUDE)
install(FILES LICENSE TYPE DOC)
