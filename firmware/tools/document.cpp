// libxml2 does the parsing and the schema check. It is given no way to load anything: a DOCTYPE is refused.
#include "tools/document.h"

#include <fmt/core.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <set>
#include <sstream>

namespace gamec {
namespace {

constexpr std::string_view kSchema =
#include "game_schema.inc"
    ;

using Document = std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)>;

std::string text_of(const xmlChar* text) { return text != nullptr ? reinterpret_cast<const char*>(text) : ""; }
const xmlChar* xml(const std::string& text) { return reinterpret_cast<const xmlChar*>(text.c_str()); }

std::string trimmed(const std::string& text) {
  const size_t first = text.find_first_not_of(" \t\r\n");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

// The first thing that libxml2 complains of, while this exists.
struct FirstError {
  std::optional<std::pair<int, std::string>> found;

  FirstError() {
    xmlSetStructuredErrorFunc(this, [](void* self, auto error) { static_cast<FirstError*>(self)->note(*error); });
  }
  ~FirstError() { xmlSetStructuredErrorFunc(nullptr, nullptr); }

  void note(const xmlError& error) {
    if (found || error.level < XML_ERR_ERROR) return;
    std::string message = trimmed(error.message != nullptr ? error.message : "not XML");
    std::replace(message.begin(), message.end(), '\n', ' ');
    found = {error.line, message};
  }

  void raise(const std::string& file) const {
    if (found) throw InputError(file, found->first, found->second);
  }
};

Document read_document(std::string bytes, const std::string& file) {
  if (bytes.size() > kMostFileBytes) throw InputError(file, 1, "is larger than the size limit");
  // XML allows no space before its declaration, but people leave some. It goes after, to keep the line numbers.
  const size_t first = bytes.find_first_not_of(" \t\r\n");
  const size_t end = bytes.find("?>");
  if (first != std::string::npos && end != std::string::npos && bytes.compare(first, 5, "<?xml") == 0) {
    std::rotate(bytes.data(), &bytes[first], &bytes[end + 2]);
  }

  FirstError errors;
  const std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> parser(xmlNewParserCtxt(), xmlFreeParserCtxt);
  parser->_private = &errors;
  parser->sax->internalSubset = [](void* context, const xmlChar*, const xmlChar*, const xmlChar*) {
    auto* self = static_cast<xmlParserCtxt*>(context);
    static_cast<FirstError*>(self->_private)->found = {self->input->line, "a DOCTYPE or entity is not allowed"};
    xmlStopParser(self);
  };
  Document document(xmlCtxtReadMemory(parser.get(), bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr,
                                      XML_PARSE_NONET | XML_PARSE_BIG_LINES),
                    xmlFreeDoc);
  errors.raise(file);
  if (!document || xmlDocGetRootElement(document.get()) == nullptr) throw InputError(file, 1, "is empty");
  return document;
}

bool keeps_its_case(const std::string& attribute) {
  static const std::set<std::string> kAsTyped{"text", "keys", "art", "up", "up-hop", "side", "side-hop"};
  return kAsTyped.count(attribute) != 0;
}

// Also evens out the element itself, so that the schema sees what the compiler sees.
Node to_node(xmlNode* element, const std::string& file, int depth) {
  Node node{lower_case(text_of(element->name)), file, static_cast<int>(xmlGetLineNo(element)), {}, {}, {}};
  if (depth > kMostNesting) node.fail(fmt::format("elements are nested more than {} deep", kMostNesting));
  xmlNodeSetName(element, xml(node.name));
  for (xmlAttr* attribute = element->properties; attribute != nullptr; attribute = attribute->next) {
    if (attribute->ns != nullptr) continue;
    const std::string name = lower_case(text_of(attribute->name));
    std::string value = trimmed(attribute->children != nullptr ? text_of(attribute->children->content) : "");
    if (value.size() > kMostAttributeBytes)
      node.fail(fmt::format("{} is over {} bytes long", name, kMostAttributeBytes));
    if (!keeps_its_case(name)) value = lower_case(value);
    if (!node.attributes.emplace(name, value).second) node.fail(fmt::format("{} is given twice", name));
    xmlNodeSetName(reinterpret_cast<xmlNode*>(attribute), xml(name));
    xmlSetProp(element, xml(name), xml(value));
  }
  for (xmlNode* child = element->children; child != nullptr; child = child->next) {
    if (child->type == XML_ELEMENT_NODE) node.children.push_back(to_node(child, file, depth + 1));
    if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE) node.text += text_of(child->content);
  }
  return node;
}

class Schema {
 public:
  Schema() {
    xmlSchemaParserCtxt* parser = xmlSchemaNewMemParserCtxt(kSchema.data(), static_cast<int>(kSchema.size()));
    schema_.reset(xmlSchemaParse(parser));
    xmlSchemaFreeParserCtxt(parser);
    if (!schema_) throw std::logic_error("game.xsd is not a valid schema");
    const Node tree = parse_xml(std::string(kSchema), "game.xsd");
    for (const Node* element : tree.descendants("element")) elements_.push_back(element->get("name"));
    for (const Node* attribute : tree.descendants("attribute")) attributes_.push_back(attribute->get("name"));
  }

  // The schema check would refuse these too, but it suggests nothing.
  void check_spelling(const Node& node) const {
    if (std::count(elements_.begin(), elements_.end(), node.name) == 0) {
      node.fail(unknown_name("element", node.name, elements_));
    }
    for (const auto& [name, value] : node.attributes) {
      if (std::count(attributes_.begin(), attributes_.end(), name) == 0) {
        node.fail(unknown_name("attribute", name, attributes_));
      }
    }
    for (const Node& child : node.children) check_spelling(child);
  }

  void check(xmlDoc* document, const std::string& file) const {
    FirstError errors;
    xmlSchemaValidCtxt* checker = xmlSchemaNewValidCtxt(schema_.get());
    const int result = xmlSchemaValidateDoc(checker, document);
    xmlSchemaFreeValidCtxt(checker);
    errors.raise(file);
    if (result != 0) throw InputError(file, 1, "does not follow game.xsd");
  }

 private:
  std::unique_ptr<xmlSchema, decltype(&xmlSchemaFree)> schema_{nullptr, xmlSchemaFree};
  std::vector<std::string> elements_;
  std::vector<std::string> attributes_;
};

}  // namespace

const std::string& Node::need(const std::string& attribute) const {
  if (!has(attribute)) fail(fmt::format("<{}> needs the attribute {}", name, attribute));
  return attributes.at(attribute);
}

std::string Node::get(const std::string& attribute, const std::string& otherwise) const {
  return has(attribute) ? attributes.at(attribute) : otherwise;
}

bool Node::flag(const std::string& attribute, bool otherwise) const {
  return has(attribute) ? get(attribute) == "true" || get(attribute) == "1" : otherwise;
}

std::vector<std::string> Node::words(const std::string& attribute) const {
  std::istringstream stream(get(attribute));
  std::vector<std::string> found;
  for (std::string word; stream >> word;) found.push_back(word);
  return found;
}

std::vector<const Node*> Node::all(const std::string& child) const {
  std::vector<const Node*> found;
  for (const Node& node : children) {
    if (node.name == child) found.push_back(&node);
  }
  return found;
}

std::vector<const Node*> Node::descendants(const std::string& element) const {
  std::vector<const Node*> found;
  for (const Node& node : children) {
    if (node.name == element) found.push_back(&node);
    for (const Node* deeper : node.descendants(element)) found.push_back(deeper);
  }
  return found;
}

Node parse_xml(const std::string& bytes, const std::string& file) {
  return to_node(xmlDocGetRootElement(read_document(bytes, file).get()), file, 1);
}

Node parse_game(const std::string& bytes, const std::string& file) {
  static const Schema schema;
  const Document document = read_document(bytes, file);
  Node game = to_node(xmlDocGetRootElement(document.get()), file, 1);
  schema.check_spelling(game);
  schema.check(document.get(), file);
  return game;
}

}  // namespace gamec
