// The one script that another site needs.
import { defineTable } from "../element";

defineTable();
