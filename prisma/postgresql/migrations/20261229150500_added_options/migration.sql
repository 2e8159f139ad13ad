-- CreateTable
CREATE TABLE "AddedOption" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "pictureHash" TEXT COLLATE "C",
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AddedOption_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "AddedOption_nameKey_key" ON "AddedOption"("nameKey");

-- AddForeignKey
ALTER TABLE "AddedOption" ADD CONSTRAINT "AddedOption_pictureHash_fkey" FOREIGN KEY ("pictureHash") REFERENCES "Picture"("hash") ON DELETE SET NULL ON UPDATE CASCADE;
