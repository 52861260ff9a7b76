"""The Worksheets page: options -> questions -> pages as data -> one painter."""
