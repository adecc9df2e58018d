import type { Ability, Cost } from '../model/ability.js';
import { keywordName, PLAYED_KEYWORDS, SIMPLE_KEYWORDS, type SimpleKeyword, takesValue } from '../model/keywords.js';
import { keywordAbility } from '../vocabulary/keywords.js';

const BY_NAME: ReadonlyMap<string, SimpleKeyword> = new Map(
  SIMPLE_KEYWORDS.map((keyword) => [keywordName(keyword).toLowerCase(), keyword]),
);

const MOST_IN_A_LINE = 4;

const ARROW = / ?(?:[-–—=]{1,2}>|[→⇒➔➜]) ?/;
const KEYWORD = /^([a-z]+(?:[ -][a-z]+)?)(?: ?([+\-−–]?\d{1,2}))?$/;
/** Yoda's cards say "2 Force pay". */
const FORCE = /^(?:pay )?(\d{1,2}) force(?: pay)?$/;
const TAP = /^(?:tap|\[tap\])$/;

const BRACKETED = /\(([^()]*)\)|\[(?!tap\])([^[\]]*)\]/g;
/** Brackets that open like this narrow the keyword, where reminder text only explains it. */
const PROVISO =
  /^ ?(?:(?:only )?(?:against|during|once|versus|vs|while)|only (?:if|in|when)|(?:play|use) only|but|except|max|not|per|twice|unless|(?:pay )?\d+ force)\b/;

/** The abilities of a line that holds keywords and nothing else. Any other line gives null. */
export function keywordsIn(line: string): Ability[] | null {
  const [first = '', second, ...more] = withoutReminders(line.toLowerCase()).split(ARROW);
  if (more.length > 0) return null;
  const abilities = second === undefined ? phrasesOf(first).map(free) : [paid(first, second)];
  if (abilities.length > MOST_IN_A_LINE) return null;
  return abilities.length > 0 && abilities.every((ability) => ability !== null) ? abilities : null;
}

function withoutReminders(line: string): string {
  return line.replace(BRACKETED, (whole, round?: string, square?: string) =>
    PROVISO.test(round ?? square ?? '') ? whole : '',
  );
}

function phrasesOf(text: string): string[] {
  return text
    .split(/[,;.]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

function keywordOf(phrase: string): { keyword: SimpleKeyword; value: number } | null {
  const [, name = '', digits] = KEYWORD.exec(phrase) ?? [];
  const keyword = BY_NAME.get(name.replace('-', ' '));
  if (!keyword || takesValue(keyword) !== (digits !== undefined)) return null;
  const value = Number(digits?.replace(/[−–]/, '-') ?? 1);
  return value >= 0 || keyword === 'accuracy' ? { keyword, value } : null;
}

function free(phrase: string): Ability | null {
  const found = keywordOf(phrase);
  return found && keywordAbility(found.keyword, found.value);
}

function paid(price: string, effect: string): Ability | null {
  const [phrase = '', ...others] = phrasesOf(effect);
  const found = others.length === 0 ? keywordOf(phrase) : null;
  const cost = costOf(price);
  if (!found || !cost) return null;
  // An attacker is tapped already, so a tap can pay only for the keywords that answer an attack.
  const answers = PLAYED_KEYWORDS.some((keyword) => keyword === found.keyword);
  return answers || !cost.tap ? keywordAbility(found.keyword, found.value, cost) : null;
}

function costOf(price: string): Cost | null {
  const cost: Cost = {};
  for (const part of price.split(',').map((each) => each.trim())) {
    const force = FORCE.exec(part)?.[1];
    if (force !== undefined && cost.force === undefined) cost.force = Number(force);
    else if (TAP.test(part)) cost.tap = true;
    else return null;
  }
  return cost;
}
