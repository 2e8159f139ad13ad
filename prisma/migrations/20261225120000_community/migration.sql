-- DropIndex
DROP INDEX "Draft_presetId_finishedAt_idx";

-- DropIndex
DROP INDEX "Draft_listed_finishedAt_idx";

-- AlterTable
ALTER TABLE "Draft" ADD COLUMN "abortedAt" DATETIME;
ALTER TABLE "Draft" ADD COLUMN "guestName" TEXT;
ALTER TABLE "Draft" ADD COLUMN "hostName" TEXT;
ALTER TABLE "Draft" ADD COLUMN "presetVersion" INTEGER;
ALTER TABLE "Draft" ADD COLUMN "startedAt" DATETIME;

-- CreateTable
CREATE TABLE "Identity" (
    "provider" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("provider", "subject"),
    CONSTRAINT "Identity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SteamNonce" (
    "nonce" TEXT NOT NULL PRIMARY KEY,
    "issuedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastUsedAt" DATETIME,
    CONSTRAINT "ApiToken_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DraftMark" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "draftId" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,
    "result" TEXT,
    "at" DATETIME NOT NULL,
    CONSTRAINT "DraftMark_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Webhook" (
    "tournamentId" TEXT NOT NULL PRIMARY KEY,
    "hookId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "threadId" TEXT,
    "onReady" BOOLEAN NOT NULL,
    "onResult" BOOLEAN NOT NULL,
    "cursor" INTEGER NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "claim" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "stopped" TEXT,
    "lastSentAt" DATETIME,
    CONSTRAINT "Webhook_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "WebhookMessage" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tournamentId" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    CONSTRAINT "WebhookMessage_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Webhook" ("tournamentId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DraftCaptain" (
    "userId" TEXT NOT NULL,
    "draftId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("userId", "draftId"),
    CONSTRAINT "DraftCaptain_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DraftCaptain_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Picture" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "uploaderId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "bytes" BLOB NOT NULL,
    CONSTRAINT "Picture_uploaderId_fkey" FOREIGN KEY ("uploaderId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PresetWord" (
    "word" BLOB NOT NULL,
    "presetId" TEXT NOT NULL,

    PRIMARY KEY ("word", "presetId"),
    CONSTRAINT "PresetWord_presetId_fkey" FOREIGN KEY ("presetId") REFERENCES "Preset" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PresetStar" (
    "userId" TEXT NOT NULL,
    "presetId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("userId", "presetId"),
    CONSTRAINT "PresetStar_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PresetStar_presetId_fkey" FOREIGN KEY ("presetId") REFERENCES "Preset" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Alert" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tone" TEXT NOT NULL,
    "title" TEXT,
    "markdown" TEXT NOT NULL,
    "closable" BOOLEAN NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "RateCount" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    "endsAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "standalone" BOOLEAN NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "listed" BOOLEAN NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'setup',
    "signUpsOpen" BOOLEAN NOT NULL DEFAULT false,
    "settings" TEXT NOT NULL,
    "seeding" TEXT NOT NULL DEFAULT '[]',
    "championId" TEXT,
    "featuredId" TEXT,
    "featuredAt" DATETIME,
    "ownerId" TEXT,
    "ownerDevice" TEXT,
    "version" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Tournament_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Staff" (
    "tournamentId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("tournamentId", "userId"),
    CONSTRAINT "Staff_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Staff_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Entrant" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tournamentId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "members" TEXT NOT NULL DEFAULT '[]',
    "withdrawn" BOOLEAN NOT NULL DEFAULT false,
    "leftGroups" BOOLEAN NOT NULL DEFAULT false,
    "userId" TEXT,
    "holder" TEXT NOT NULL,
    "invitationHash" TEXT,
    CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Entrant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CaptainPass" (
    "device" TEXT NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "entrantId" TEXT NOT NULL,

    PRIMARY KEY ("device", "tournamentId"),
    CONSTRAINT "CaptainPass_entrantId_fkey" FOREIGN KEY ("entrantId") REFERENCES "Entrant" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PinnedPreset" (
    "tournamentId" TEXT NOT NULL,
    "contentHash" TEXT NOT NULL,

    PRIMARY KEY ("tournamentId", "contentHash"),
    CONSTRAINT "PinnedPreset_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PinnedPreset_contentHash_fkey" FOREIGN KEY ("contentHash") REFERENCES "PresetContent" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Stage" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tournamentId" TEXT,
    "kind" TEXT NOT NULL,
    "seeding" TEXT NOT NULL,
    "tables" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Stage_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tournamentId" TEXT,
    "stageId" TEXT NOT NULL,
    "fixture" INTEGER NOT NULL,
    "round" TEXT NOT NULL,
    "groupNumber" INTEGER,
    "number" INTEGER NOT NULL,
    "origins" TEXT,
    "aId" TEXT,
    "bId" TEXT,
    "idle" TEXT,
    "scheduledAt" DATETIME,
    "series" TEXT,
    "status" TEXT NOT NULL,
    "scoreA" INTEGER NOT NULL DEFAULT 0,
    "scoreB" INTEGER NOT NULL DEFAULT 0,
    "winner" TEXT,
    "forfeit" TEXT,
    "openDraftId" TEXT,
    CONSTRAINT "Match_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Match_stageId_fkey" FOREIGN KEY ("stageId") REFERENCES "Stage" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Happening" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tournamentId" TEXT,
    "seq" INTEGER NOT NULL,
    "matchId" TEXT,
    "sides" TEXT,
    "type" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "actorRole" TEXT,
    "actorId" TEXT,
    CONSTRAINT "Happening_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Happening_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Happening_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Heartbeat" (
    "startedAt" DATETIME NOT NULL PRIMARY KEY,
    "aliveAt" DATETIME NOT NULL,
    "connections" INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "new_Heartbeat" ("aliveAt", "startedAt") SELECT "aliveAt", "startedAt" FROM "Heartbeat";
DROP TABLE "Heartbeat";
ALTER TABLE "new_Heartbeat" RENAME TO "Heartbeat";
CREATE TABLE "new_Preset" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "tags" TEXT NOT NULL DEFAULT '',
    "visibility" TEXT NOT NULL DEFAULT 'unlisted',
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL,
    "starter" BOOLEAN NOT NULL DEFAULT false,
    "forkedFromId" TEXT,
    "forkedFromVersion" INTEGER,
    "starCount" INTEGER NOT NULL DEFAULT 0,
    "draftCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Preset_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Preset_forkedFromId_fkey" FOREIGN KEY ("forkedFromId") REFERENCES "Preset" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Preset" ("createdAt", "id", "name", "ownerId", "starter", "updatedAt", "version") SELECT "createdAt", "id", "name", "ownerId", "starter", "updatedAt", "version" FROM "Preset";
DROP TABLE "Preset";
ALTER TABLE "new_Preset" RENAME TO "Preset";
CREATE INDEX "Preset_ownerId_updatedAt_idx" ON "Preset"("ownerId", "updatedAt");
CREATE INDEX "Preset_starter_idx" ON "Preset"("starter");
CREATE INDEX "Preset_forkedFromId_idx" ON "Preset"("forkedFromId");
CREATE INDEX "Preset_visibility_archived_draftCount_updatedAt_id_idx" ON "Preset"("visibility", "archived", "draftCount", "updatedAt", "id");
CREATE INDEX "Preset_visibility_archived_starCount_updatedAt_id_idx" ON "Preset"("visibility", "archived", "starCount", "updatedAt", "id");
CREATE INDEX "Preset_visibility_archived_updatedAt_id_idx" ON "Preset"("visibility", "archived", "updatedAt", "id");
CREATE INDEX "Preset_ranking_idx" ON "Preset"("id", "visibility", "archived", "draftCount", "starCount", "updatedAt");
CREATE TABLE "new_User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "passwordHash" TEXT,
    "recoveryHash" TEXT,
    "sessionEpoch" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO "new_User" ("createdAt", "id", "name", "nameKey", "passwordHash") SELECT "createdAt", "id", "name", "nameKey", "passwordHash" FROM "User";
DROP TABLE "User";
ALTER TABLE "new_User" RENAME TO "User";
CREATE UNIQUE INDEX "User_nameKey_key" ON "User"("nameKey");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Identity_userId_provider_key" ON "Identity"("userId", "provider");

-- CreateIndex
CREATE INDEX "SteamNonce_issuedAt_idx" ON "SteamNonce"("issuedAt");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE INDEX "ApiToken_userId_createdAt_idx" ON "ApiToken"("userId", "createdAt");

-- CreateIndex
CREATE INDEX "DraftMark_draftId_id_idx" ON "DraftMark"("draftId", "id");

-- CreateIndex
CREATE INDEX "WebhookMessage_tournamentId_id_idx" ON "WebhookMessage"("tournamentId", "id");

-- CreateIndex
CREATE INDEX "DraftCaptain_draftId_idx" ON "DraftCaptain"("draftId");

-- CreateIndex
CREATE INDEX "Picture_uploaderId_createdAt_idx" ON "Picture"("uploaderId", "createdAt");

-- CreateIndex
CREATE INDEX "PresetWord_presetId_word_idx" ON "PresetWord"("presetId", "word");

-- CreateIndex
CREATE INDEX "PresetStar_presetId_idx" ON "PresetStar"("presetId");

-- CreateIndex
CREATE INDEX "RateCount_endsAt_idx" ON "RateCount"("endsAt");

-- CreateIndex
CREATE INDEX "Tournament_listed_standalone_status_updatedAt_idx" ON "Tournament"("listed", "standalone", "status", "updatedAt");

-- CreateIndex
CREATE INDEX "Tournament_ownerId_idx" ON "Tournament"("ownerId");

-- CreateIndex
CREATE INDEX "Tournament_ownerDevice_idx" ON "Tournament"("ownerDevice");

-- CreateIndex
CREATE INDEX "Staff_userId_idx" ON "Staff"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_invitationHash_key" ON "Entrant"("invitationHash");

-- CreateIndex
CREATE INDEX "Entrant_userId_idx" ON "Entrant"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_tournamentId_nameKey_key" ON "Entrant"("tournamentId", "nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_tournamentId_userId_key" ON "Entrant"("tournamentId", "userId");

-- CreateIndex
CREATE INDEX "CaptainPass_entrantId_idx" ON "CaptainPass"("entrantId");

-- CreateIndex
CREATE INDEX "PinnedPreset_contentHash_idx" ON "PinnedPreset"("contentHash");

-- CreateIndex
CREATE INDEX "Stage_tournamentId_idx" ON "Stage"("tournamentId");

-- CreateIndex
CREATE INDEX "Match_tournamentId_status_idx" ON "Match"("tournamentId", "status");

-- CreateIndex
CREATE INDEX "Match_aId_idx" ON "Match"("aId");

-- CreateIndex
CREATE INDEX "Match_bId_idx" ON "Match"("bId");

-- CreateIndex
CREATE INDEX "Match_openDraftId_idx" ON "Match"("openDraftId");

-- CreateIndex
CREATE UNIQUE INDEX "Match_stageId_fixture_key" ON "Match"("stageId", "fixture");

-- CreateIndex
CREATE INDEX "Happening_matchId_seq_idx" ON "Happening"("matchId", "seq");

-- CreateIndex
CREATE INDEX "Happening_actorId_idx" ON "Happening"("actorId");

-- CreateIndex
CREATE UNIQUE INDEX "Happening_tournamentId_seq_key" ON "Happening"("tournamentId", "seq");

-- CreateIndex
CREATE INDEX "Draft_listed_finishedAt_id_idx" ON "Draft"("listed", "finishedAt", "id");

-- CreateIndex
CREATE INDEX "Draft_presetId_listed_finishedAt_id_idx" ON "Draft"("presetId", "listed", "finishedAt", "id");

-- CreateIndex
CREATE INDEX "Draft_contentHash_idx" ON "Draft"("contentHash");

-- CreateIndex
CREATE INDEX "PresetVersion_contentHash_idx" ON "PresetVersion"("contentHash");
