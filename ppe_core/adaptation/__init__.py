"""SSAL: choose a site's most telling photos, pre-label them, have them corrected, and fine-tune."""
