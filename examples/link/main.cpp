// Solves a game with a loop, certifies the values and has them checked.
#include <iostream>
#include <nimcert/certs/results.hpp>
#include <nimcert/checker/check.hpp>
#include <sstream>

int main() try {
  const nimcert::Graph graph{{1}, {1, 2}, {}};  // the options of positions 0, 1 and 2
  const nimcert::Gamma gamma(graph);
  for (const nimcert::Position u : graph.positions()) {
    std::cout << index_of(u) << " has value " << to_string(gamma[u]) << '\n';
  }
  std::stringstream game;
  std::stringstream certificate;
  nimcert::certs::write_game(game, graph);
  nimcert::certs::write_certificate(certificate, gamma);
  const auto verdict = nimcert::checker::check({game, "my game"}, {certificate, "my certificate"});
  std::cout << verdict.report();
  return verdict.verified() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
