-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Preset" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "starter" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Preset_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PresetVersion" (
    "presetId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "contentHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("presetId", "number"),
    CONSTRAINT "PresetVersion_presetId_fkey" FOREIGN KEY ("presetId") REFERENCES "Preset" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PresetVersion_contentHash_fkey" FOREIGN KEY ("contentHash") REFERENCES "PresetContent" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PresetContent" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "body" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Draft" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "contentHash" TEXT NOT NULL,
    "presetId" TEXT,
    "creatorId" TEXT,
    "setup" TEXT NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "finishedAt" DATETIME,
    CONSTRAINT "Draft_contentHash_fkey" FOREIGN KEY ("contentHash") REFERENCES "PresetContent" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Draft_presetId_fkey" FOREIGN KEY ("presetId") REFERENCES "Preset" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Draft_creatorId_fkey" FOREIGN KEY ("creatorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DraftEntry" (
    "draftId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("draftId", "seq"),
    CONSTRAINT "DraftEntry_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "startedAt" DATETIME NOT NULL PRIMARY KEY,
    "aliveAt" DATETIME NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "User_nameKey_key" ON "User"("nameKey");

-- CreateIndex
CREATE INDEX "Preset_ownerId_updatedAt_idx" ON "Preset"("ownerId", "updatedAt");

-- CreateIndex
CREATE INDEX "Preset_starter_idx" ON "Preset"("starter");

-- CreateIndex
CREATE INDEX "Draft_listed_finishedAt_idx" ON "Draft"("listed", "finishedAt");

-- CreateIndex
CREATE INDEX "Draft_presetId_finishedAt_idx" ON "Draft"("presetId", "finishedAt");

-- CreateIndex
CREATE INDEX "Draft_creatorId_createdAt_idx" ON "Draft"("creatorId", "createdAt");

