// The modules of checker/proof/ that a proof may require. The build puts their texts into the
// program.
#pragma once

#include <string_view>
#include <vector>

namespace nimcert::checker::coq {

struct Module {
  std::string_view name;
  std::string_view text;
};

/// Each requires only earlier ones.
std::vector<Module> modules();

}  // namespace nimcert::checker::coq
