-- CreateTable
CREATE TABLE "AddedOption" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "pictureHash" TEXT,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "AddedOption_pictureHash_fkey" FOREIGN KEY ("pictureHash") REFERENCES "Picture" ("hash") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "AddedOption_nameKey_key" ON "AddedOption"("nameKey");
