// DOT and GraphML in a build without Graphviz and Expat, which says so.
#include "reading.hpp"

namespace nimcert::detail {

Game read_dot(const Reading& reading) {
  reading.fail(0, "this nimcert was built without Graphviz, and so reads no DOT");
}

Game read_graphml(const Reading& reading) {
  reading.fail(0, "this nimcert was built without Expat, and so reads no GraphML");
}

}  // namespace nimcert::detail
