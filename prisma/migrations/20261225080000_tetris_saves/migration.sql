-- CreateTable
CREATE TABLE "TetrisSave" (
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "query" TEXT NOT NULL,

    PRIMARY KEY ("ownerId", "name"),
    CONSTRAINT "TetrisSave_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

