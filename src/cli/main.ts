#!/usr/bin/env node
// The `keylens` command: its options, its help and its exit codes.

import { availableParallelism } from 'node:os'
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { version } from '../../package.json'
import { BACKENDS, LANGUAGES, METHODS } from '../engine/api.ts'
import { EXTENSIONS } from '../formats/read.ts'
import { check } from './check.ts'
import { evaluate } from './eval.ts'
import { EXIT_CODES } from './exit-codes.ts'
import { learn } from './learn.ts'
import { output } from './output.ts'
import { summarize } from './summarize.ts'
import { tag } from './tag.ts'
import { warn } from './terminal.ts'

const FILES_HELP = `
Files may be in any format that --input-format lists, and gzipped as .gz.
Tables need a "title" or a "body" column, and may have "lead" and "tags".
Name others with the --*-column options, again for each sheet that differs.

Exit codes: 0 done; 1 some rows or files failed, and the rest were done;
2 wrong usage; 3 could not go on.`

const program = new Command('keylens')
  .description('Keyphrases for news articles, present and absent. Nothing leaves this computer.')
  .version(version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride()

keyphraseCommand('tag', 'find the keyphrases of articles')
  .argument('[file...]', 'articles to tag; by default, or for -, standard input')
  .option('--top <n>', 'up to n of each kind (default: as many as are worth showing)', parseCount)
  .addOption(
    choice('--format <format>', 'how to print', ['text', 'jsonl', 'csv', 'xlsx']).default('text'),
  )
  .addHelpText(
    'after',
    `
Examples:
  keylens tag story.docx
  keylens tag --top 5 --format jsonl < story.txt
  keylens tag archive.xlsx --format xlsx > tagged.xlsx
  keylens tag archive.csv --title-column Tin --body-column "Chi tiết" --format csv > tagged.csv`,
  )
  .action(tag)

articleCommand('check', 'compare each headline with its story')
  .argument('[file...]', 'articles to check; by default, or for -, standard input')
  .addOption(choice('--format <format>', 'how to print', ['text', 'jsonl']).default('text'))
  .addHelpText('after', '\nExample:\n  keylens check stories.csv --format jsonl')
  .action(check)

articleCommand('summarize', 'suggest a headline for each Chinese text')
  .argument('[file...]', 'texts to read; by default, or for -, standard input')
  .addOption(choice('--format <format>', 'how to print', ['text', 'jsonl']).default('text'))
  .addHelpText('after', '\nExample:\n  keylens summarize stories.jsonl --format jsonl')
  .action(summarize)

articleCommand('learn', "add tagged articles and rules to a newsroom's profile")
  .argument('[archive...]', 'articles with a "tags" or "keyphrases" column')
  .requiredOption('--out <file>', 'the profile, which is made or added to')
  .addOption(choice('--method <method>', 'the method to adjust', METHODS).default('auto'))
  .option('--vocabulary <file>', 'tags to list, one a line, as in "TP.HCM [id: 42] = Sài Gòn"')
  .option('--blocklist <file>', 'tags never to offer, between commas or lines')
  .option('--listed-only', 'offer only the tags of the vocabulary')
  .option('--no-listed-only', 'offer other tags again')
  .option('--forget <archive>', 'remove what an archive taught, by its name or number', collect)
  .option('--duplicates', 'print tags that may name one thing, as lines for a vocabulary')
  .addOption(jobsOption())
  .addHelpText(
    'after',
    `
Examples:
  keylens learn archive.csv --out newsroom.keylens
  keylens learn --vocabulary tags.txt --out newsroom.keylens
  keylens learn --out newsroom.keylens   (lists what it holds)`,
  )
  .action(learn)

keyphraseCommand('eval', 'score the keyphrases against published or graded tags')
  .argument('<file...>', 'articles with a "tags" or "keyphrases" column')
  .addOption(choice('--format <format>', 'how to print', ['text', 'json']).default('text'))
  .addHelpText('after', '\nExample:\n  keylens eval tagged.jsonl.gz --method generator')
  .action(evaluate)

function keyphraseCommand(name: string, description: string): Command {
  return articleCommand(name, description)
    .addOption(choice('--method <method>', 'how to find phrases', METHODS).default('auto'))
    .option('--profile <file>', "a newsroom's profile, from `keylens learn` or the page")
    .addOption(jobsOption())
}

function jobsOption(): Option {
  return new Option('--jobs <n>', 'threads for large inputs')
    .argParser(parseCount)
    .default(availableParallelism())
}

function articleCommand(name: string, description: string): Command {
  const inputFormats = EXTENSIONS.map((extension) => extension.slice(1))
  return program
    .command(name)
    .description(description)
    .addOption(choice('--lang <language>', 'the language, if not to be detected', LANGUAGES))
    .addOption(choice('--input-format <format>', 'read files as this', inputFormats))
    .option('--title-column <name>', 'the column that holds the title', collect)
    .option('--lead-column <name>', 'the column that holds the lead', collect)
    .option('--body-column <name>', 'the column that holds the text, or "" for none', collect)
    .option('--tags-column <name>', 'the column that holds the published tags', collect)
    .addOption(choice('--backend <backend>', 'where the model runs', BACKENDS))
    .option('--models <dir>', 'a folder of model packs (default: the ones included)')
    .addHelpText('after', FILES_HELP)
}

function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices)
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value]
}

function parseCount(text: string): number {
  if (!/^0*[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.')
  return Number(text)
}

function stop(error: Error): never {
  if (error instanceof CommanderError) process.exit(error.exitCode && EXIT_CODES.usage)
  // Whoever read the output, such as `head`, has all that it wants.
  if ('code' in error && error.code === 'EPIPE') process.exit()
  warn(error.message)
  process.exit(EXIT_CODES.stopped)
}

output.on('error', stop)
await program.parseAsync().catch(stop)
