// `yardstick solve GAME`: the program that one would write in an hour. A plain reader of bare
// names, then the textbook algorithm.
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <unordered_map>

#include "textbook.hpp"

using namespace yardstick;

Graph read(const std::string& path, std::vector<std::string>& names) {
  std::ifstream file(path);
  if (!file) throw std::invalid_argument("cannot open " + path);
  std::unordered_map<std::string, Id> ids;
  std::vector<std::string> rests;
  for (std::string line; std::getline(file, line);) {
    const auto colon = line.find(':');
    names.push_back(line.substr(0, colon));
    ids.emplace(names.back(), ids.size());
    rests.push_back(line.substr(colon + 1));
  }
  Graph graph;
  for (const auto& rest : rests) {
    std::istringstream words(rest);
    for (std::string name; words >> name;) graph.heads.push_back(ids.at(name));
    graph.first.push_back(graph.heads.size());
  }
  return graph;
}

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  if (argc != 3 || std::string(argv[1]) != "solve")
    throw std::invalid_argument("usage: yardstick solve GAME");
  std::vector<std::string> names;
  const Ids value = textbook(read(argv[2], names));
  for (Id u = 0; u < value.size(); ++u)
    std::cout << names[u] << '\t' << (value[u] == infinite ? "inf" : std::to_string(value[u]))
              << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
