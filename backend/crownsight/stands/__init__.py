"""Figures for stands, from trees and rasters that the models have already made."""
