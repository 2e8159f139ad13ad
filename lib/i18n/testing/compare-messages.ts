import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';

export type Tree = { [key: string]: string | Tree };

const flatten = (tree: Tree, prefix = ''): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value] as [string, string]] : flatten(value, `${prefix}${key}.`),
  );

const walk = (elements: MessageFormatElement[]): MessageFormatElement[] =>
  elements.flatMap((element) => [
    element,
    ...('children' in element ? walk(element.children) : []),
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => walk(value)) : []),
  ]);

/** What the code relies on. Whether a number is a plural or stands alone is the language's own business. */
function partsOf(elements: MessageFormatElement[]) {
  return new Set(
    elements.flatMap((element) => {
      if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
      if (element.type === TYPE.tag) return `tag <${element.value}>`;
      const branches = element.type === TYPE.select ? Object.keys(element.options) : [];
      return [`placeholder {${element.value}}`, ...branches.map((branch) => `branch ${element.value}=${branch}`)];
    }),
  );
}

/** "# available" has no noun to agree with, so a translation may do without forms too. */
const isBareCount = (element: MessageFormatElement, name: string) =>
  element.type === TYPE.plural &&
  element.value === name &&
  Object.keys(element.options).every((key) => /^(=|other)/.test(key));

/** Spanish, French and Portuguese have one more for round millions, where `other` will do. */
function missingCategories(elements: MessageFormatElement[], language: string, english: MessageFormatElement[]) {
  return elements.flatMap((element) => {
    if (element.type !== TYPE.plural || english.some((source) => isBareCount(source, element.value))) return [];
    const counted = english.some((source) => source.type === TYPE.plural && source.value === element.value);
    if (!counted && isBareCount(element, element.value)) return [];
    const rules = new Intl.PluralRules(language, { type: element.pluralType });
    const uncovered = [...Array(200).keys()].filter((number) => !(`=${number}` in element.options));
    const needed = new Set(uncovered.map((number) => rules.select(number - element.offset)));
    return [...needed].filter((name) => !(name in element.options)).map((name) => `plural ${element.value}=${name}`);
  });
}

function differences(kind: string, expected: Iterable<string>, found: Iterable<string>) {
  const only = (these: string[], those: string[]) => these.filter((item) => !those.includes(item));
  const [english, translated] = [[...expected], [...found]];
  return [
    ...only(english, translated).map((item) => `missing ${kind}${item}`),
    ...only(translated, english).map((item) => `extra ${kind}${item}`),
  ];
}

function compareMessage(english: string, translated: string, language: string) {
  if (english.trim() && !translated.trim()) return ['empty'];
  let elements;
  try {
    elements = walk(parse(translated));
  } catch (error) {
    return [`bad ICU (${(error as Error).message})`];
  }
  const source = walk(parse(english));
  return [
    ...differences('', partsOf(source), partsOf(elements)),
    ...missingCategories(elements, language, source).map((category) => `missing ${category}`),
  ];
}

/** Every way in which a language's files, given by name, fail to stand in for the English ones. */
export function compareMessages(english: Record<string, Tree>, translated: Record<string, Tree>, language: string) {
  const faults = differences('file ', Object.keys(english), Object.keys(translated));
  for (const [file, tree] of Object.entries(english)) {
    if (!translated[file]) continue;
    const [source, target] = [new Map(flatten(tree)), new Map(flatten(translated[file]))];
    faults.push(...differences('key ', source.keys(), target.keys()).map((fault) => `${file}: ${fault}`));
    for (const [key, message] of source) {
      if (!target.has(key)) continue;
      faults.push(...compareMessage(message, target.get(key)!, language).map((fault) => `${file} ${key}: ${fault}`));
    }
  }
  return faults;
}
