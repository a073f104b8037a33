"""Do these documents support this claim, and where?"""
