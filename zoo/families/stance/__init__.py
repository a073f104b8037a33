"""Does this article agree with this headline?"""
