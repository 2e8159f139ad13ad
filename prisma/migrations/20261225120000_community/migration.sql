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

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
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
CREATE INDEX "DraftCaptain_draftId_idx" ON "DraftCaptain"("draftId");

-- CreateIndex
CREATE INDEX "Picture_uploaderId_createdAt_idx" ON "Picture"("uploaderId", "createdAt");

-- CreateIndex
CREATE INDEX "PresetWord_presetId_word_idx" ON "PresetWord"("presetId", "word");

-- CreateIndex
CREATE INDEX "PresetStar_presetId_idx" ON "PresetStar"("presetId");

-- CreateIndex
CREATE INDEX "Draft_listed_finishedAt_id_idx" ON "Draft"("listed", "finishedAt", "id");

-- CreateIndex
CREATE INDEX "Draft_presetId_listed_finishedAt_id_idx" ON "Draft"("presetId", "listed", "finishedAt", "id");

-- CreateIndex
CREATE INDEX "PresetVersion_contentHash_idx" ON "PresetVersion"("contentHash");
