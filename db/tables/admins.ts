export type AdminTables = unknown
