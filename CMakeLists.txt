cmake_minimum_required(VERSION 3.21)
project(nimcert VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Solves impartial games, cycles included, with checkable certificates")

# With all of these off, only nimcert::kernel, nimcert::certs and nimcert::checker are built. They
# need nothing but a C++20 compiler, and are what add_subdirectory() gives by default.
option(NIMCERT_TOOLKIT "Build the toolkit's libraries and nimcert" ${PROJECT_IS_TOP_LEVEL})
option(NIMCERT_LEAN "Of the toolkit, only the layers up to api, without oneTBB, Graphviz, Expat, GMP and nauty" OFF)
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
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)  # for libraries outside the system's folders
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # a library need not wait for those that it links
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
include(packaging/nimcert-libraries.cmake)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion
                      $<$<BOOL:${NIMCERT_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # g++ 12 raises it falsely inside std::string
endif()
if(NIMCERT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  # With sanitizers, g++ raises it falsely inside std::variant.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_compile_definitions(NIMCERT_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
  set(NIMCERT_LEAN ON)
  add_compile_options(-fwasm-exceptions -msimd128)
  # size_t has 32 bits here. A number of the user's is compared with its bound before it becomes one.
  add_compile_options(-Wno-shorten-64-to-32 -Wno-sign-conversion -Wno-sign-compare)
  # Above -O1, the linker passes an option that conda-forge's Binaryen does not know.
  add_link_options(-fwasm-exceptions -O1 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -Wl,--stack-first)
endif()
add_compile_definitions(NIMCERT_VERSION="${PROJECT_VERSION}")

# A static library nimcert_NAME. The folder's include/ is installed, its internal/ is for the layers
# above it, and its src/ is its own. Users link it as nimcert::NAME, or with EXPORT as something
# else. An export whose name starts with detail_ is there only because other targets need it.
function(nimcert_library name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" EXPORT "")
  if(NOT given_EXPORT)
    set(given_EXPORT ${name})
  endif()
  set(target nimcert_${name})
  add_library(${target} STATIC ${given_UNPARSED_ARGUMENTS})
  add_library(nimcert::${given_EXPORT} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${given_EXPORT})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(${target} PRIVATE src PUBLIC $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  foreach(folder include internal)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
      target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/${folder}>)
    endif()
  endforeach()
  install(TARGETS ${target} EXPORT ${export_set})
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/include)
    install(DIRECTORY include/ TYPE INCLUDE)
  endif()
endfunction()

# Most of a small file's time goes into the standard headers, so a target's files are compiled
# together. -DCMAKE_UNITY_BUILD=OFF compiles each alone, as the linter needs. A second argument
# lowers the optimisation of a release: -O2 where no loop gains by vectors, -O1 where none is hot.
function(nimcert_quick_to_build target)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(ARGN AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${ARGN}>)
  endif()
  # g++ stops inlining once a large unit has grown by 40%, and then calls even string::size().
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT ARGN STREQUAL "-O1")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:--param=inline-unit-growth=200>)
  endif()
endfunction()

# The target uses an outside library, and includes it by that header. find_package(nimcert) then
# looks for the library on behalf of each component that links the target. Further arguments go to
# find_path.
function(nimcert_uses target library header)
  nimcert_find_library(${library} found REQUIRED)
  string(TOUPPER NIMCERT_${library}_HEADERS folder)
  find_path(${folder} ${header} ${ARGN} REQUIRED)
  target_include_directories(${target} SYSTEM PRIVATE ${${folder}})
  target_link_libraries(${target} PRIVATE nimcert::library_${library})
  set_property(GLOBAL APPEND PROPERTY NIMCERT_LIBRARIES ${library})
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
if(NIMCERT_TESTS AND EMSCRIPTEN)
  add_subdirectory(tests/web)
elseif(NIMCERT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(NIMCERT_PROOFS)
  add_subdirectory(checker/proof)
endif()

if(NIMCERT_TOOLKIT AND NOT NIMCERT_LEAN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()

install(EXPORT nimcert NAMESPACE nimcert:: FILE nimcert-targets.cmake DESTINATION ${package_dir})
get_property(libraries GLOBAL PROPERTY NIMCERT_LIBRARIES)
configure_package_config_file(packaging/nimcert-config.cmake.in nimcert-config.cmake
                              INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(nimcert-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/nimcert-config.cmake packaging/nimcert-libraries.cmake
              ${PROJECT_BINARY_DIR}/nimcert-config-version.cmake DESTINATION ${package_dir})
install(DIRECTORY certs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.rules REGEX "/(include|internal|src)$" EXCLUDE)
install(FILES LICENSE TYPE DOC)
