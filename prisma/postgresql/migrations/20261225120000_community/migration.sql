-- CreateEnum
CREATE TYPE "Visibility" AS ENUM ('public', 'unlisted', 'private');

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "passwordHash" TEXT COLLATE "C",
    "recoveryHash" TEXT COLLATE "C",
    "sessionEpoch" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Identity" (
    "provider" TEXT COLLATE "C" NOT NULL,
    "subject" TEXT COLLATE "C" NOT NULL,
    "label" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("provider","subject")
);

-- CreateTable
CREATE TABLE "SteamNonce" (
    "nonce" TEXT COLLATE "C" NOT NULL,
    "issuedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SteamNonce_pkey" PRIMARY KEY ("nonce")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastUsedAt" TIMESTAMP(3),

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DraftMark" (
    "id" SERIAL NOT NULL,
    "draftId" TEXT COLLATE "C" NOT NULL,
    "turn" INTEGER NOT NULL,
    "result" TEXT COLLATE "C",
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "DraftMark_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Webhook" (
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "hookId" TEXT COLLATE "C" NOT NULL,
    "token" TEXT COLLATE "C" NOT NULL,
    "threadId" TEXT COLLATE "C",
    "onReady" BOOLEAN NOT NULL,
    "onResult" BOOLEAN NOT NULL,
    "cursor" INTEGER NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "claim" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "stopped" TEXT COLLATE "C",
    "lastSentAt" TIMESTAMP(3),

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("tournamentId")
);

-- CreateTable
CREATE TABLE "WebhookMessage" (
    "id" SERIAL NOT NULL,
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "content" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "WebhookMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Draft" (
    "id" TEXT COLLATE "C" NOT NULL,
    "contentHash" TEXT COLLATE "C" NOT NULL,
    "presetId" TEXT COLLATE "C",
    "presetVersion" INTEGER,
    "creatorId" TEXT COLLATE "C",
    "setup" TEXT COLLATE "C" NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),
    "abortedAt" TIMESTAMP(3),
    "startedAt" TIMESTAMP(3),
    "hostName" TEXT COLLATE "C",
    "guestName" TEXT COLLATE "C",

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DraftEntry" (
    "draftId" TEXT COLLATE "C" NOT NULL,
    "seq" INTEGER NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "DraftEntry_pkey" PRIMARY KEY ("draftId","seq")
);

-- CreateTable
CREATE TABLE "DraftCaptain" (
    "userId" TEXT COLLATE "C" NOT NULL,
    "draftId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "DraftCaptain_pkey" PRIMARY KEY ("userId","draftId")
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "startedAt" TIMESTAMP(3) NOT NULL,
    "aliveAt" TIMESTAMP(3) NOT NULL,
    "connections" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Heartbeat_pkey" PRIMARY KEY ("startedAt")
);

-- CreateTable
CREATE TABLE "Picture" (
    "hash" TEXT COLLATE "C" NOT NULL,
    "uploaderId" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Picture_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Preset" (
    "id" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C",
    "name" TEXT COLLATE "C" NOT NULL,
    "description" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "tags" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "visibility" "Visibility" NOT NULL DEFAULT 'unlisted',
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL,
    "starter" BOOLEAN NOT NULL DEFAULT false,
    "forkedFromId" TEXT COLLATE "C",
    "forkedFromVersion" INTEGER,
    "starCount" INTEGER NOT NULL DEFAULT 0,
    "draftCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Preset_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PresetWord" (
    "word" BYTEA NOT NULL,
    "presetId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "PresetWord_pkey" PRIMARY KEY ("word","presetId")
);

-- CreateTable
CREATE TABLE "PresetStar" (
    "userId" TEXT COLLATE "C" NOT NULL,
    "presetId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PresetStar_pkey" PRIMARY KEY ("userId","presetId")
);

-- CreateTable
CREATE TABLE "PresetVersion" (
    "presetId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "contentHash" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PresetVersion_pkey" PRIMARY KEY ("presetId","number")
);

-- CreateTable
CREATE TABLE "PresetContent" (
    "hash" TEXT COLLATE "C" NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "PresetContent_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Alert" (
    "id" TEXT COLLATE "C" NOT NULL,
    "tone" TEXT COLLATE "C" NOT NULL,
    "title" TEXT COLLATE "C",
    "markdown" TEXT COLLATE "C" NOT NULL,
    "closable" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Alert_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "RateCount" (
    "key" TEXT COLLATE "C" NOT NULL,
    "count" INTEGER NOT NULL,
    "endsAt" BIGINT NOT NULL,

    CONSTRAINT "RateCount_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "TetrisSave" (
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "query" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "TetrisSave_pkey" PRIMARY KEY ("ownerId","name")
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT COLLATE "C" NOT NULL,
    "standalone" BOOLEAN NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "description" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "listed" BOOLEAN NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL DEFAULT 'setup',
    "signUpsOpen" BOOLEAN NOT NULL DEFAULT false,
    "settings" TEXT COLLATE "C" NOT NULL,
    "seeding" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "championId" TEXT COLLATE "C",
    "featuredId" TEXT COLLATE "C",
    "featuredAt" TIMESTAMP(3),
    "ownerId" TEXT COLLATE "C",
    "ownerDevice" TEXT COLLATE "C",
    "version" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Staff" (
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Staff_pkey" PRIMARY KEY ("tournamentId","userId")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "id" TEXT COLLATE "C" NOT NULL,
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "members" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "withdrawn" BOOLEAN NOT NULL DEFAULT false,
    "leftGroups" BOOLEAN NOT NULL DEFAULT false,
    "userId" TEXT COLLATE "C",
    "holder" TEXT COLLATE "C" NOT NULL,
    "invitationHash" TEXT COLLATE "C",

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CaptainPass" (
    "device" TEXT COLLATE "C" NOT NULL,
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "entrantId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "CaptainPass_pkey" PRIMARY KEY ("device","tournamentId")
);

-- CreateTable
CREATE TABLE "PinnedPreset" (
    "tournamentId" TEXT COLLATE "C" NOT NULL,
    "contentHash" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "PinnedPreset_pkey" PRIMARY KEY ("tournamentId","contentHash")
);

-- CreateTable
CREATE TABLE "Stage" (
    "id" TEXT COLLATE "C" NOT NULL,
    "tournamentId" TEXT COLLATE "C",
    "kind" TEXT COLLATE "C" NOT NULL,
    "seeding" TEXT COLLATE "C" NOT NULL,
    "tables" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Stage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT COLLATE "C" NOT NULL,
    "tournamentId" TEXT COLLATE "C",
    "stageId" TEXT COLLATE "C" NOT NULL,
    "fixture" INTEGER NOT NULL,
    "round" TEXT COLLATE "C" NOT NULL,
    "groupNumber" INTEGER,
    "number" INTEGER NOT NULL,
    "origins" TEXT COLLATE "C",
    "aId" TEXT COLLATE "C",
    "bId" TEXT COLLATE "C",
    "idle" TEXT COLLATE "C",
    "scheduledAt" TIMESTAMP(3),
    "series" TEXT COLLATE "C",
    "status" TEXT COLLATE "C" NOT NULL,
    "scoreA" INTEGER NOT NULL DEFAULT 0,
    "scoreB" INTEGER NOT NULL DEFAULT 0,
    "winner" TEXT COLLATE "C",
    "forfeit" TEXT COLLATE "C",
    "openDraftId" TEXT COLLATE "C",

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Happening" (
    "id" TEXT COLLATE "C" NOT NULL,
    "tournamentId" TEXT COLLATE "C",
    "seq" INTEGER NOT NULL,
    "matchId" TEXT COLLATE "C",
    "sides" TEXT COLLATE "C",
    "type" TEXT COLLATE "C" NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "actorRole" TEXT COLLATE "C",
    "actorId" TEXT COLLATE "C",

    CONSTRAINT "Happening_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "socket_io_attachments" (
    "id" BIGSERIAL NOT NULL,
    "created_at" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "payload" BYTEA NOT NULL,

    CONSTRAINT "socket_io_attachments_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_nameKey_key" ON "User"("nameKey");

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
CREATE INDEX "Draft_listed_finishedAt_id_idx" ON "Draft"("listed", "finishedAt", "id");

-- CreateIndex
CREATE INDEX "Draft_presetId_listed_finishedAt_id_idx" ON "Draft"("presetId", "listed", "finishedAt", "id");

-- CreateIndex
CREATE INDEX "Draft_creatorId_createdAt_idx" ON "Draft"("creatorId", "createdAt");

-- CreateIndex
CREATE INDEX "Draft_contentHash_idx" ON "Draft"("contentHash");

-- CreateIndex
CREATE INDEX "DraftCaptain_draftId_idx" ON "DraftCaptain"("draftId");

-- CreateIndex
CREATE INDEX "Picture_uploaderId_createdAt_idx" ON "Picture"("uploaderId", "createdAt");

-- CreateIndex
CREATE INDEX "Preset_ownerId_updatedAt_idx" ON "Preset"("ownerId", "updatedAt");

-- CreateIndex
CREATE INDEX "Preset_starter_idx" ON "Preset"("starter");

-- CreateIndex
CREATE INDEX "Preset_forkedFromId_idx" ON "Preset"("forkedFromId");

-- CreateIndex
CREATE INDEX "Preset_visibility_archived_draftCount_updatedAt_id_idx" ON "Preset"("visibility", "archived", "draftCount", "updatedAt", "id");

-- CreateIndex
CREATE INDEX "Preset_visibility_archived_starCount_updatedAt_id_idx" ON "Preset"("visibility", "archived", "starCount", "updatedAt", "id");

-- CreateIndex
CREATE INDEX "Preset_visibility_archived_updatedAt_id_idx" ON "Preset"("visibility", "archived", "updatedAt", "id");

-- CreateIndex
CREATE INDEX "Preset_ranking_idx" ON "Preset"("id", "visibility", "archived", "draftCount", "starCount", "updatedAt");

-- CreateIndex
CREATE INDEX "PresetWord_presetId_word_idx" ON "PresetWord"("presetId", "word");

-- CreateIndex
CREATE INDEX "PresetStar_presetId_idx" ON "PresetStar"("presetId");

-- CreateIndex
CREATE INDEX "PresetVersion_contentHash_idx" ON "PresetVersion"("contentHash");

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

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftMark" ADD CONSTRAINT "DraftMark_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Webhook" ADD CONSTRAINT "Webhook_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WebhookMessage" ADD CONSTRAINT "WebhookMessage_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Webhook"("tournamentId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_contentHash_fkey" FOREIGN KEY ("contentHash") REFERENCES "PresetContent"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_presetId_fkey" FOREIGN KEY ("presetId") REFERENCES "Preset"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_creatorId_fkey" FOREIGN KEY ("creatorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftEntry" ADD CONSTRAINT "DraftEntry_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftCaptain" ADD CONSTRAINT "DraftCaptain_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftCaptain" ADD CONSTRAINT "DraftCaptain_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Picture" ADD CONSTRAINT "Picture_uploaderId_fkey" FOREIGN KEY ("uploaderId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Preset" ADD CONSTRAINT "Preset_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Preset" ADD CONSTRAINT "Preset_forkedFromId_fkey" FOREIGN KEY ("forkedFromId") REFERENCES "Preset"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PresetWord" ADD CONSTRAINT "PresetWord_presetId_fkey" FOREIGN KEY ("presetId") REFERENCES "Preset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PresetStar" ADD CONSTRAINT "PresetStar_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PresetStar" ADD CONSTRAINT "PresetStar_presetId_fkey" FOREIGN KEY ("presetId") REFERENCES "Preset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PresetVersion" ADD CONSTRAINT "PresetVersion_presetId_fkey" FOREIGN KEY ("presetId") REFERENCES "Preset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PresetVersion" ADD CONSTRAINT "PresetVersion_contentHash_fkey" FOREIGN KEY ("contentHash") REFERENCES "PresetContent"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TetrisSave" ADD CONSTRAINT "TetrisSave_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Staff" ADD CONSTRAINT "Staff_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Staff" ADD CONSTRAINT "Staff_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CaptainPass" ADD CONSTRAINT "CaptainPass_entrantId_fkey" FOREIGN KEY ("entrantId") REFERENCES "Entrant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PinnedPreset" ADD CONSTRAINT "PinnedPreset_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PinnedPreset" ADD CONSTRAINT "PinnedPreset_contentHash_fkey" FOREIGN KEY ("contentHash") REFERENCES "PresetContent"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Stage" ADD CONSTRAINT "Stage_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Match" ADD CONSTRAINT "Match_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Match" ADD CONSTRAINT "Match_stageId_fkey" FOREIGN KEY ("stageId") REFERENCES "Stage"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Happening" ADD CONSTRAINT "Happening_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Happening" ADD CONSTRAINT "Happening_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Happening" ADD CONSTRAINT "Happening_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;
