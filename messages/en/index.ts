import type {} from 'next-intl';
import account from './account.json';
import admin from './admin.json';
import catalogue from './catalogue.json';
import clock from './clock.json';
import apiDocs from './api-docs.json';
import common from './common.json';
import draft from './draft.json';
import draftSetup from './draft-setup.json';
import lobby from './lobby.json';
import dryRun from './dry-run.json';
import faults from './faults.json';
import help from './help.json';
import home from './home.json';
import library from './library.json';
import match from './match.json';
import mods from './mods.json';
import overlay from './overlay.json';
import presets from './presets.json';
import rules from './rules.json';
import share from './share.json';
import statistics from './statistics.json';
import webhook from './webhook.json';
import tetrisSelfTest from './tetris-self-test.json';
import tetris from './tetris.json';
import tetrisInstall from './tetris-install.json';
import tournament from './tournament.json';

export const messages = {
  account,
  admin,
  catalogue,
  clock,
  apiDocs,
  common,
  draft,
  draftSetup,
  lobby,
  dryRun,
  faults,
  help,
  home,
  library,
  match,
  mods,
  overlay,
  presets,
  rules,
  share,
  statistics,
  webhook,
  tetris,
  tetrisInstall,
  tetrisSelfTest,
  tournament,
};

declare module 'next-intl' {
  interface AppConfig {
    /** `optionNames` is the language's file of `lib/catalog/names`. */
    Messages: typeof messages & { optionNames: object };
  }
}
