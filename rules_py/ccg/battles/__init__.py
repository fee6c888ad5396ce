"""Power, battle destiny, attrition and losses."""
